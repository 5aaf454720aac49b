/** Gives the line, from 1, of each offset in a text. The offsets must come in order, so that the text is read once. */
export function lineCounter(text: string): (offset: number) => number {
  const breaks = /\r\n?|\n/g;
  let line = 1;
  let next = breaks.exec(text);
  return (offset) => {
    for (; next && next.index < offset; line++) next = breaks.exec(text);
    return line;
  };
}
