const FLAGS = 'valueMissing typeMismatch patternMismatch tooLong tooShort rangeUnderflow rangeOverflow stepMismatch badInput customError valid'.split(' ');
function check(attributes, ...values) {
  const holder = document.createElement('div');
  holder.innerHTML = `<input ${attributes}>`;
  const input = holder.firstChild;
  for (const value of values) {
    if (value !== null) input.value = value;
    console.log(`${attributes} ${JSON.stringify(value)}: "${input.value}"`, FLAGS.filter((flag) => input.validity[flag]).join(), input.willValidate, input.checkValidity(), input.validationMessage);
  }
}
check('required', '', ' ');
check('required readonly', '');
check('required disabled', '');
check('required type=hidden', '');
check('required type=checkbox', null);
check('required type=radio name=r', null);
check('required type=radio', null);
check('required type=file', null);
check('minlength=3 maxlength=4', 'a', 'abcde');
check('type=url', 'example.com', ' https://example.com ', 'a:b', 'http://', '/x');
check('type=email', 'a', 'a@', '@b', 'a@b', ' a@b.c ', 'a b@c', 'a@b c', 'a@b..c', 'a@.b', 'a@b.', 'a@-b', 'a@b_c', 'a@b@c', 'é@b', 'a@b,c@d', '@');
check('type=email multiple', 'a@b , c@d', 'a@b,c', 'a@b,');
check('type=number', '1', '1.5', 'x', '1e3', '.5', '5.', '+1', ' 1', '-0', '1e999', '0x10');
check('type=number min=2 max=10 step=3', '1', '2', '3', '8', '9', '10', '11');
check('type=number min=5 max=5', '1', '9');
check('type=number step=0.1', '0.3', '0.35');
check('type=number step=any', '0.35');
check('type=number step=-1 min=x', '0.5', '-3');
check('type=number value=0.5', null, '1', '1.5');
check('type=range', null, '', '150', '33.4', '33.5', 'x');
check('type=range min=1 max=10 step=4', null, '10', '2');
check('type=range min=0 max=1 step=0.1', '0.26');
check('type=range min=10 max=1', null);
check('type=color', null, '#ABCDEF', 'nonsense');
check("type=date", "2020-02-30", "2020-01-10", "x");
check("type=time", "25:00", "09:30");
check('type=month', '2020-13', '2020-12');
check('type=week', '2020-W53', '2021-W53');
check('type=datetime-local', '2020-01-01 10:00:00', '2020-01-01T10:00', '2020-01-01');
check('pattern=[a-z]+', 'abc', 'ab1', '');
check('pattern=[a-z-]+', '1');
check('pattern=[\\w.-]+', '!');
check('pattern=a|b title=AB', 'ab');
check('pattern=\\p{L}+', 'é');
check('pattern=a)(b', 'x');
check('type=number pattern=1', '2');
check('value="a&#10;b"', null);
console.log(s.validationMessage, s.validity.valueMissing, f.matches(':invalid'), fs.matches(':invalid'), f.matches(':valid'), String(s.validity), s.validity === s.validity);
i.setCustomValidity('No');
console.log(i.validationMessage, i.validity.customError, i.matches(':invalid'));
f.addEventListener('invalid', (event) => console.log('invalid', event.target.id), true);
f.onsubmit = (event) => {
  event.preventDefault();
  console.log('submit', event.submitter?.id, [...new FormData(f, event.submitter)].join(' '));
};
out.click();
console.log(document.activeElement.id);
skip.click();
i.setCustomValidity('');
s.value = 'x';
out.click();
console.log(out.form.id, f.elements.length, f.far.value, far.labels.length, far.labels[0].id, l.form.id, fs.form.id, fs.elements.length);
far.value = 'w';
f.reset();
console.log(far.value, f.checkValidity(), document.activeElement.id, f.reportValidity(), document.activeElement.id);
far.setAttribute('form', 'none');
console.log(far.form, f.elements.length);
for (const wrong of [i, document.createElement('button')]) try { f.requestSubmit(wrong); } catch (error) { console.log(error.name, error.message); }
i.type = 'number'; i.min = 1; i.max = 6; i.step = 2;
for (const [start, by] of [['', 1], ['', -1], ['1', 1], ['2', 1], ['2', -1], ['5', 1], ['1', -1], ['1', 9], ['9', 1], ['9', -1], ['2', 2]]) { i.value = start; by > 0 ? i.stepUp(by) : i.stepDown(-by); console.log(start, by, i.value, i.valueAsNumber); }
try { far.stepUp(); } catch (error) { console.log(error.name, error.message); }
try { far.valueAsNumber = 1; } catch (error) { console.log(error.name, error.message); }
console.log(far.valueAsNumber);
