const ASSENT = new Set(
  `y yes yep yeah yup ok okay k sure fine good great perfect nice cool right correct agreed approved approve lgtm
  thanks thank you please pls go on ahead continue proceed resume carry keep going do it that this so them both all
  sounds looks lets let's let’s try again retry with the plan implement apply make those changes change and now for
  then fix add patch ship commit push can we could option only first second last one
  from where left off sí si oui ja da да sim 继续 好 好的 是 はい 続けて 네 계속 weiter continúa continua`.split(/\s+/),
);

/** Whether a prompt only says "yes, go on", and so asks for nothing that the turn before didn't. */
export function isBareFollowUp(prompt: string): boolean {
  if (prompt.length > 80) return false;
  const words = prompt.toLowerCase().match(/[\p{L}\p{N}'’]+/gu) ?? [];
  return words.every((word) => ASSENT.has(word) || /^[\da-d]$/.test(word));
}
