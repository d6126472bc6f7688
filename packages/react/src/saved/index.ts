// For the page that `review --html` writes. Only this workspace can import it.
export { reviewQuery, type Saved, stepFragments } from './data.ts';
export { SavedReview } from './SavedReview.tsx';
