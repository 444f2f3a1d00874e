// A transition keeps the old screen while the new one waits, and Suspense shows its fallback only the first time.
import { Suspense, use, useEffect, useState, useTransition, lazy, createContext, useContext, memo, useMemo, useDeferredValue } from 'react';
import { createRoot } from 'react-dom/client';

const Theme = createContext('light');
const load = (name) => new Promise((resolve) => setTimeout(resolve, 500, name));
const first = load('first');
const Page = memo(function Page({ promise }) {
  const name = use(promise);
  const theme = useContext(Theme);
  useEffect(() => console.log('shows', name, theme), [name]);
  return <p>{name}</p>;
});
function Fallback() { useEffect(() => console.log('fallback'), []); return 'wait'; }
function App() {
  const [promise, setPromise] = useState(first);
  const [isPending, start] = useTransition();
  useEffect(() => console.log('pending', isPending), [isPending]);
  useEffect(() => void setTimeout(() => start(() => setPromise(load('second'))), 1200), []);
  return <Theme value="dark"><Suspense fallback={<Fallback />}><Page promise={promise} /></Suspense></Theme>;
}
createRoot(document.querySelector('#root')).render(<App />);
