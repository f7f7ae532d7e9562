/** A list after one of its checkboxes has changed. */
export const toggled = <Value extends string>(list: readonly Value[], { value, checked }: HTMLInputElement): Value[] =>
  checked ? [...list, value as Value] : list.filter((other) => other !== value);
