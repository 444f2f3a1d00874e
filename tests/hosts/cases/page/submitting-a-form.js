// click: #send @ 300
const form = document.forms[0];
form.addEventListener('submit', (event) => {
  event.preventDefault();
  console.log(event.type, event.submitter?.id, JSON.stringify(Object.fromEntries(new FormData(form))));
  form.reset();
  console.log(form.elements.who.value, form.size.value, agree.checked);
});
form.addEventListener('change', ({ target }) => console.log('change', target.name));
form.who.value = 'Ada';
form.size.selectedIndex = 1;
document.querySelector('label').click();
console.log(form.who.getAttribute('value'), form.size.value, agree.checked);
