import{B as e,e as d,gb as o}from"./core.js";d(e(o,{}),document.body.appendChild(document.createElement("div")));
