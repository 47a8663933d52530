export const files = {
  notOpened: (name: string, cause: string) => `“${name}” could not be opened. ${cause}`,
};
