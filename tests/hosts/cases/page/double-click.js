// click: #b @ 200
// click: #b @ 400
// click: #b @ 600
// click: #b @ 800
// click: #c @ 1000
// click: #c @ 1700
// click: #d @ 1800
// click: #d @ 1900
for (const type of ['mousedown', 'pointerdown', 'mouseup', 'click', 'dblclick'])
  o.addEventListener(type, (event) => console.log(type, event.target.id, event.detail, event.constructor.name, event.cancelable));
