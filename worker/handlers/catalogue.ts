import { applyImport, applyImportJob, checkImport, checkImportJob, forgetOldImports } from '#core/catalogue';
import { every, handle } from '../handler.ts';

export default [
  handle(checkImportJob, checkImport),
  handle(applyImportJob, applyImport),
  every(3600, 'forget-old-imports', forgetOldImports),
];
