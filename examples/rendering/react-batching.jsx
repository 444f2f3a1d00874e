// click: button @ 500
import { useState } from 'react';
import { createRoot } from 'react-dom/client';

function Basket() {
  const [figs, setFigs] = useState(0);
  const [eggs, setEggs] = useState(0);
  const text = `${figs} figs, ${eggs} eggs`;
  console.log('render:', text);

  function fill({ target }) {
    setFigs(2);
    setEggs(6);
    console.log('DOM:', target.textContent);
  }
  return <button onClick={fill}>{text}</button>;
}

const app = document.querySelector('#app');
createRoot(app).render(<Basket />);
