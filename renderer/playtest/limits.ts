export const MOST_OF_ONE = 500;
