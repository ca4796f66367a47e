/** Whether a message has none of ICU's syntax, and so can be shown as it stands. */
export function isPlainText(source: string): boolean {
  return !/[{<']/.test(source);
}
