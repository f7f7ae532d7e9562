export { deleteAccount, eraseAccount, foreseeDeletion } from './delete-account.ts';
export { exportData } from './export-data.ts';
