import '@throughline/react/styles.css';
import { createRoot } from 'react-dom/client';
import { App } from './App.tsx';

const page = document.getElementById('page');
if (page) {
  document.body.style.margin = '0';
  createRoot(page).render(<App />);
}
