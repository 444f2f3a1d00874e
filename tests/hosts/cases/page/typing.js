// type: #short "abcd" @ 200
// type: #n "1x2e" @ 700
// key: #n Backspace @ 1100
// key: #n ArrowUp @ 1200
// key: #n ArrowUp @ 1300
// type: #any "-=[]\;',./`_+{}|:<>?~!@#$%^&*() A" @ 1400
// key: #any Home @ 4800
// key: #any End @ 4850
// key: #any PageUp @ 4900
// key: #any F2 @ 4950
// key: #any Shift @ 5000
// key: #any Control @ 5050
// key: #any Enter @ 5100
// type: #area "ab" @ 5200
// type: #mail " a" @ 5500
// key: #n Backspace @ 5800
// key: #n Backspace @ 5850
// type: #n "+1..5-e.e-2" @ 5900
f.oninput = ({ target, type, inputType }) => target !== any && console.log(type, inputType, target.id, `"${target.value}"`, target.validationMessage);
f.onchange = ({ target }) => console.log('change', target.id);
f.onbeforeinput = ({ target, data, inputType }) => target !== any && console.log('beforeinput', inputType, data);
any.onkeydown = any.onkeypress = (event) => console.log(event.type, event.key, event.code, event.keyCode, event.which, event.charCode, event.shiftKey, event.ctrlKey, event.location);
