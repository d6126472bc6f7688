// The build writes these beside the page's code, for the command to run.
export { reviewQuery, stepFragments } from '@throughline/react/saved';
