const number = (n: number): string => n.toLocaleString("en", { maximumFractionDigits: 1 });

export const composing = {
  attach: "Attach files",
  attachHelp: (count: number, megabytes: number): string =>
    `Attach images, text, PDF, DOCX or XLSX: up to ${count} files of ${megabytes} MB each`,
  attachments: "Attachments",
  view: (name: string): string => `View ${name}`,
  remove: (name: string): string => `Remove ${name}`,
  reading: "Reading…",
  showMore: "Show more",
  dismiss: "Dismiss",
  drop: "Drop files to attach them",
  tooMany: (limit: number, names: string): string => `A message takes ${limit} attachments. Not attached: ${names}`,
  tooLarge: (name: string, megabytes: number): string =>
    `${name} is larger than ${megabytes} MB. Give Tiller its path instead.`,
  isFolder: (name: string): string => `${name} is a folder. Type @ to mention a folder of the workspace.`,
  badImage: (name: string): string => `${name} cannot be opened as an image. Save it as PNG or JPEG, and try again.`,
  noImages: (model: string): string =>
    `${model} takes no images. Remove them or choose another model. If it does take them, turn on Image input in its settings.`,
  modelSettings: "Model settings",
  longName: "Long text",
  willAttach: (limit: number): string =>
    `This is over ${number(limit)} characters, so it will be sent as an attachment. Nothing is cut.`,
  didAttach: (limit: number): string =>
    `That text is over ${number(limit)} characters, so it became an attachment. Nothing was cut.`,
  attachNow: "Attach it now",
  files: {
    label: "Files and folders",
    none: "No file or folder matches.",
    noFolder: "Choose a folder to mention its files.",
    partial: "This folder is very large, so only a part of it was searched.",
  },
};
