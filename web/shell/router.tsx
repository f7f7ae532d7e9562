import { createBrowserRouter, type RouteObject } from 'react-router';
import { Loading } from '#web/ui';
import { Crashed, NotFound } from './dead-ends.tsx';
import { Gate } from './gate.tsx';
import { Layout } from './layout.tsx';

const features = import.meta.glob<RouteObject[]>('../routes/*.tsx', { eager: true, import: 'routes' });

export const router = createBrowserRouter([
  {
    Component: Layout,
    ErrorBoundary: Crashed,
    children: [
      {
        Component: Gate,
        ErrorBoundary: Crashed,
        hydrateFallbackElement: <Loading />,
        children: [...Object.values(features).flat(), { path: '*', Component: NotFound }],
      },
    ],
  },
]);
