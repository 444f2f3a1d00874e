const shown = (value) => JSON.stringify(value)?.replaceAll(location.host, 'HOST').replace(/"https?:/, '"http:');

/** Reads each property, then assigns each value and reads it again. */
function check(tag, values) {
  for (const [key, list] of Object.entries(values)) {
    const element = document.createElement(tag);
    const seen = [shown(element[key])];
    for (const value of list) {
      element[key] = value;
      seen.push(shown(element[key]));
    }
    console.log(key, seen.join(' '), element.outerHTML);
  }
}
check('div', { draggable: [1], spellcheck: [false], translate: [false], dir: ['RTL', 'up'], accessKey: ['k'] });
check('div', { role: ['tab', null], ariaExpanded: [true], ariaValueNow: [3, undefined], inputMode: ['tel', 'x'] });
check('img', { draggable: [false], loading: ['lazy', 'x'], decoding: ['async'] });
check('form', { method: ['POST', 'put'], action: ['go', ''], enctype: ['text/plain'], autocomplete: ['off'] });
check('ol', { start: [5], reversed: [true] });
check('td', { colSpan: [2], rowSpan: [3], scope: ['col'] });
check('input', { size: [5], accept: ['image/*'], formNoValidate: [true], maxLength: [3] });
check('textarea', { defaultValue: ['a\nb'], value: ['a\r\nb'], wrap: ['hard'] });
check('option', { label: ['One'] });
check('a', { text: ['Home'], hash: ['top'], protocol: [], origin: [], draggable: [] });

const link = document.createElement('a');
link.href = 'https://ada:secret@example.com:8080/a b?q=1#top';
const parts = ['origin', 'protocol', 'username', 'password', 'host', 'hostname', 'port', 'pathname', 'search', 'hash'];
console.log(parts.map((part) => link[part]).join(' '), link.draggable);
Object.assign(link, { hash: '', search: 'page=2', pathname: 'docs', port: 443, username: '', password: '' });
console.log(`${link}`, link.getAttribute('href'));
link.href = 'http://';
console.log(link.href, link.protocol, shown(link.host));
