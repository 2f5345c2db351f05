import { expect, it } from 'vitest'
import { search } from '../src/listing.ts'

const templates = Object.entries({
  writer: '编写文档',
  auditor: '审查代码改动，找出安全漏洞',
  japanese: 'コードの脆弱性を調べる',
  thai: 'ตรวจสอบโค้ดเพื่อหาช่องโหว่',
  french: 'Vérifie la sécurité',
  native: 'Writes C++',
  database: 'Tunes SQL, with care',
}).map(([id, description]) => ({ id, name: id, description }))

it.each([
  ['审查安全漏洞', 'auditor'],
  ['脆弱性レビュー', 'japanese'],
  ['ตรวจสอบช่องโหว่', 'thai'],
  ['sécurité'.normalize('NFD'), 'french'],
  ['优化ＳＱＬ', 'database'],
  ['"sql"?', 'database'],
  ['c++', 'native'],
])('the query %s finds its template alone', (query, id) => {
  expect(search(templates, query).map(each => each.id)).toEqual([id])
})
