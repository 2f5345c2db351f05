// DSH's home, and its storage.
export { dshHomePath, expandHomePath } from '../dsh.ts'
export {
  type DomainTable,
  fileOfDomain,
  hasStorage,
  isMalformed,
  isStorageName,
  openDomain,
  wholeRowsIn,
} from './domains.ts'
