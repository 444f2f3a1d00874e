// An error boundary catches what a child throws while it renders, and setState's callback follows the commit.
import React from 'react';
import { createRoot } from 'react-dom/client';
import { createPortal } from 'react-dom';

class Boundary extends React.Component {
  state = { error: null, n: 0 };
  static getDerivedStateFromError(error) { return { error }; }
  componentDidCatch(error) { console.log('caught', error.message); }
  componentDidMount() { console.log('mounted'); setTimeout(() => { this.setState({ n: 1 }, () => console.log('callback', document.body.textContent.trim())); console.log('n is still', this.state.n); }, 20); }
  render() { return this.state.error ? <b>failed</b> : <Bomb n={this.state.n} />; }
}
function Bomb({ n }) { if (n) throw new Error('boom'); return <>{createPortal(<i>portal</i>, document.body)}<svg viewBox="0 0 1 1"><circle r="1" /></svg><div dangerouslySetInnerHTML={{ __html: '<u>x</u>' }} /><img alt="" /><a href="#x">a</a></>; }
const root = createRoot(document.querySelector('#root'), { onCaughtError() {} });
root.render(<React.StrictMode><Boundary /></React.StrictMode>);
setTimeout(() => { root.unmount(); console.log('left', document.querySelector('#root').innerHTML); }, 1200);
