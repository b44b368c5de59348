import{T as e,a as o}from"./core.js";var m=o({"../locales/de/room.ts":()=>import("./locales-de-room.js"),"../locales/en/room.ts":()=>import("./locales-en-room.js"),"../locales/nl/room.ts":()=>import("./locales-nl-room.js")});var{t:n,joinHelp:i,names:f,sheets:l,show:a}=e(t=>m(`../locales/${t}/room.ts`));export{n as a,i as b,f as c,l as d,a as e};
import{build_39fbf3fe}from"./core.js";
