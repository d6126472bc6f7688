/** The closing part of a command's help. Each line is a command, without `throughline`. */
export function examples(...commands: string[]): string {
  return `\nExamples:\n${commands.map((command) => `  throughline ${command}`).join('\n')}`;
}
