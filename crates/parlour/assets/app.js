import{Ba as d,Kb as m,S as e,V as t,f as o}from"./core.js";var i=4e3,r;(r=document.getElementById("too-old"))!=null&&r.hidden&&(d(),e(Promise.resolve()).then(()=>o(t(m,{}),document.body.appendChild(document.createElement("div"))),()=>setTimeout(()=>location.reload(),i)));
import{build_103d7aa4}from"./core.js";
