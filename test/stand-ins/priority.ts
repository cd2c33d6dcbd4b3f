/** A command that is called in a test's own process must not slow the tests after it. */
export function lowerPriority() {}
