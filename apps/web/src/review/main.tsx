import '@throughline/react/styles.css';
import { type Saved, SavedReview } from '@throughline/react/saved';
import { createRoot } from 'react-dom/client';

const page = document.getElementById('page');
if (page) {
  const saved: Saved = JSON.parse(document.getElementById('saved')?.textContent ?? '');
  document.title = `${saved.review.branch ?? saved.review.head.sha.slice(0, 7)} · ${document.title}`;
  document.body.style.margin = '0';
  page.style.height = '100dvh';
  createRoot(page).render(<SavedReview saved={saved} />);
}
