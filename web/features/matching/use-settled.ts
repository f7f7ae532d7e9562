import { useEffect, useState } from 'react';

/** The value once it has stopped changing. It is compared as JSON, so a new object with the same content is no change. */
export function useSettled<T>(value: T, milliseconds: number): T {
  const json = JSON.stringify(value);
  const [settled, setSettled] = useState(value);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(JSON.parse(json)), milliseconds);
    return () => clearTimeout(timer);
  }, [json, milliseconds]);
  return settled;
}
