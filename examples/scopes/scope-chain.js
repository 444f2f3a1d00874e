const drink = 'water';

function pour() {
  console.log('pour', drink);
}

function cafe() {
  const drink = 'coffee';
  function order() {
    console.log('order', drink);
    pour();
  }
  order();
}

cafe();
