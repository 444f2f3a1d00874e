// click: #inner @ 500
for (const id of ['outer', 'middle', 'inner']) {
  const element = document.getElementById(id);
  const up = () => console.log('bubble', id);
  const down = () => console.log('capture', id);
  element.addEventListener('click', up);
  element.addEventListener('click', down, true);
}
