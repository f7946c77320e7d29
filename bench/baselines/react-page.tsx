// The least that a React app can be: one heading, or one button.
import { useState } from 'react';
import { createRoot } from 'react-dom/client';

function Toggle() {
  const [isOn, setOn] = useState(false);
  return <button onClick={() => setOn(!isOn)}>{isOn ? 'On' : 'Off'}</button>;
}

const page = location.search === '?button' ? <Toggle /> : <h1>Baseline</h1>;
createRoot(document.getElementById('root') as HTMLElement).render(page);
void navigator.serviceWorker.register('/worker.js');
