/** Our scripts run in a world of their own, where the page can neither see them nor change what they call. */
export const WORLD = "deskhand";
