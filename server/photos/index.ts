export type { Upload } from './decode-photo'
export { findPhotos, missingPhoto, requireOwnPhotos } from './find-photos'
export {
  discardFiles,
  discardUnusedPhotos,
  markPhotosUsed,
  photoFileRemoval,
  renewOwnPhotos,
  renewPhotos,
} from './keep-photos'
export { servePrivatePhoto } from './private-photos'
export { presentPhoto, renditionKey } from './present-photo'
export { receiveOneUpload } from './receive-uploads'
export { recogniseFormat } from './recognise-format'
export { STORAGE_ALERT_EVERY_MS, takeStorageAlert } from './storage-alerts'
export { storeFiles, unclaimedFileSweep } from './store-files'
export { storePhoto } from './store-photo'
export { uploadPhotos } from './upload-photos'
