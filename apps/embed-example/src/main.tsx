import '@throughline/react/styles.css';
import './host.css';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { BrowserRouter, Navigate, NavLink, Route, Routes } from 'react-router-dom';
import { Lineage } from './Lineage.tsx';
import { Review } from './Review.tsx';

const app = document.getElementById('app');
if (app) {
  createRoot(app).render(
    <StrictMode>
      <BrowserRouter>
        <header>
          <strong>Review desk</strong>
          <NavLink to="/review">Review</NavLink>
          <NavLink to="/lineage">Lineage</NavLink>
          <button type="button" onClick={() => document.documentElement.classList.toggle('dark')}>
            Switch theme
          </button>
        </header>
        <main>
          <Routes>
            <Route path="/lineage" element={<Lineage />} />
            <Route path="/review" element={<Review />} />
            <Route path="*" element={<Navigate to="/lineage" replace />} />
          </Routes>
        </main>
      </BrowserRouter>
    </StrictMode>,
  );
}
