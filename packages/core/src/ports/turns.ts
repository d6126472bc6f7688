/** Returns a function that runs the work given under one name one piece after another, within this process. */
export function takingTurns(): <T>(name: string, work: () => Promise<T>) => Promise<T> {
  const lastInLine = new Map<string, Promise<void>>();
  return (name, work) => {
    const result = (lastInLine.get(name) ?? Promise.resolve()).then(work);
    const leave = (): void => {
      if (lastInLine.get(name) === done) lastInLine.delete(name);
    };
    const done = result.then(leave, leave);
    lastInLine.set(name, done);
    return result;
  };
}
