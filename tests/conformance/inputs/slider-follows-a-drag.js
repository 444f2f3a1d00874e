// drag: #volume 48,8 to 176,100 over 0 @ 300
// drag: #volume 168,8 to 390,16 over 0 @ 900
const volume = document.getElementById('volume');
for (const type of ['mousedown', 'focus', 'input', 'mouseup', 'change', 'click']) {
  volume.addEventListener(type, () => console.log(type, volume.value));
}
