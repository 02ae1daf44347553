export const isDaily = (setting: string | null): boolean => setting?.toLowerCase() === 'daily';

/** The seed that the `seed` setting stands for at this moment. */
export function seedFor(setting: string | null): string {
  if (isDaily(setting)) return new Date().toISOString().slice(0, 10);
  const draw = (): string => crypto.getRandomValues(new Uint32Array(1))[0].toString(36);
  return setting ?? draw() + draw();
}
