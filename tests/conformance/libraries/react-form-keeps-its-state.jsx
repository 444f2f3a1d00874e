// A controlled form: a checkbox, a select, and a submit that adds to a keyed list.
// click: #done @ 1500
// click: #send @ 1900
// click: #drop-1 @ 2300
import { useReducer, useRef, useState, useEffect, useId } from 'react';
import { createRoot } from 'react-dom/client';

function App() {
  const [items, dispatch] = useReducer((all, action) => action.add ? [...all, action.add] : all.filter((x) => x !== action.drop), ['a', 'b']);
  const [text, setText] = useState('milk');
  const [done, setDone] = useState(false);
  const input = useRef(null);
  useEffect(() => { input.current.focus(); console.log('focus', document.activeElement.tagName); }, []);
  useEffect(() => console.log(document.querySelector('#root').innerHTML));
  return (
    <form onSubmit={(e) => { e.preventDefault(); dispatch({ add: text }); setText(''); }}>
      <label htmlFor="t" style={{ color: 'red', marginTop: 4 }}>Item</label>
      <input id="t" ref={input} value={text} onChange={(e) => setText(e.target.value)} />
      <input id="done" type="checkbox" checked={done} onChange={(e) => { console.log('change', e.target.checked); setDone(e.target.checked); }} />
      <select value="y" onChange={() => {}}><option value="x">x</option><option value="y">y</option></select>
      <textarea defaultValue="hi" />
      <button id="send" className="big">Add</button>
      <ul>{items.map((x, i) => <li key={x} data-x={x}>{x}<button type="button" id={`drop-${i}`} onClick={() => dispatch({ drop: x })}>x</button></li>)}</ul>
    </form>
  );
}
createRoot(document.querySelector('#root')).render(<App />);
