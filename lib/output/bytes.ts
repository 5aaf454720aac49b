export function formatBytes(bytes: number): string {
  const power = Math.min(4, Math.floor(Math.log10(Math.max(1, bytes)) / 3));
  return `${+(bytes / 1000 ** power).toFixed(1)} ${["bytes", "kB", "MB", "GB", "TB"][power]}`;
}
