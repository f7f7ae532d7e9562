declare module 'virtual:contract-routes' {
  const routes: import('#core/contract').Contract;
  export default routes;
}
