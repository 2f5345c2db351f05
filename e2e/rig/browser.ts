export * from '../../packages/testing/src/browser.ts'
