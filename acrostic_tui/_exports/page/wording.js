// What the page says about the state of the game.

export function clock(seconds) {
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const two = (count) => String(count).padStart(2, "0");
  return `${hours ? `${hours}:${two(minutes)}` : minutes}:${two(seconds % 60)}`;
}

function counted(count, noun) {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

export function verdict({ revealedCount, hinted, seconds, showsTimer }, letterCount) {
  if (revealedCount === letterCount) return "The solution";
  const helps = [
    hinted.length && counted(hinted.length, "hint"),
    revealedCount && `${counted(revealedCount, "letter")} revealed`,
  ].filter(Boolean);
  const time = showsTimer ? ` in ${clock(seconds)}` : "";
  return `Solved${time}${helps.length ? `, with ${helps.join(" and ")}` : ""}`;
}

export function checkReport(game, numbers, name) {
  const written = numbers.filter((number) => game.at(number).letter);
  const wrong = written.filter((number) => !game.isRight(number)).length;
  if (!written.length) return `There is nothing to check in ${name}.`;
  if (!wrong) return `Nothing is wrong in ${name}.`;
  return `${counted(wrong, "letter")} ${wrong === 1 ? "is" : "are"} wrong in ${name}.`;
}

export function whyStopped({ isAtEnd, isWaiting, view, answer, number }) {
  const group = view === "grid" ? "That word" : `Answer ${answer.label}`;
  if (isAtEnd || isWaiting) return `${group} has no room for more letters.`;
  return `Typing ran on, and stopped at square ${number}. Choose a square to write over it.`;
}
