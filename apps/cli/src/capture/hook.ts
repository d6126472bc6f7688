// The whole of `throughline hook`, bundled apart from the other commands. An agent waits for it, so it loads
// next to nothing, and whatever happens it exits 0.
import { runHook } from './hook/run.ts';

const leave = (): never => process.exit(0);
process.on('uncaughtException', leave);
runHook(process.argv.slice(3), process.env).then(leave, leave);
