import { z } from 'zod';

export interface SettingsGroup<Shape extends z.ZodRawShape> {
  title: string;
  shape: Shape;
  /** Values that local mode uses where a setting is not given. */
  local?: Partial<Record<keyof Shape, string>>;
  /** What must be put right before these settings may run in production. */
  productionFaults?(values: z.output<z.ZodObject<Shape>>): string[];
}

export const defineSettings = <Shape extends z.ZodRawShape>(group: SettingsGroup<Shape>) => group;

export const whole = (min: number, max: number) => z.coerce.number().int().min(min).max(max);

export const port = whole(0, 65_535);
