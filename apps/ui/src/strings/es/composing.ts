import type { Messages } from "../messages.ts";
import { exact } from "./count.ts";

export const composing: Messages["composing"] = {
  attach: "Adjuntar archivos",
  attachHelp: (count, megabytes) =>
    `Adjunta imágenes, texto, PDF, DOCX o XLSX: hasta ${count} archivos de ${megabytes} MB cada uno`,
  attachments: "Adjuntos",
  view: (name) => `Ver ${name}`,
  remove: (name) => `Quitar ${name}`,
  reading: "Leyendo…",
  showMore: "Mostrar más",
  dismiss: "Descartar",
  drop: "Suelta los archivos para adjuntarlos",
  tooMany: (limit, names) => `Un mensaje admite ${limit} adjuntos. Sin adjuntar: ${names}`,
  tooLarge: (name, megabytes) => `${name} supera los ${megabytes} MB. En su lugar, indica su ruta a Tiller.`,
  isFolder: (name) => `${name} es una carpeta. Escribe @ para mencionar una carpeta del espacio de trabajo.`,
  badImage: (name) => `No se puede abrir ${name} como imagen. Guárdala como PNG o JPEG y vuelve a intentarlo.`,
  noImages: (model) =>
    `${model} no admite imágenes. Quítalas o elige otro modelo. Si en realidad las admite, activa «Entrada de imágenes» en sus ajustes.`,
  modelSettings: "Ajustes del modelo",
  longName: "Texto largo",
  willAttach: (limit) => `Supera los ${exact(limit)} caracteres, así que se enviará como adjunto. No se recorta nada.`,
  didAttach: (limit) =>
    `Ese texto supera los ${exact(limit)} caracteres, así que se convirtió en un adjunto. No se recortó nada.`,
  attachNow: "Adjuntar ahora",
  files: {
    label: "Archivos y carpetas",
    none: "Ningún archivo ni carpeta coincide.",
    noFolder: "Elige una carpeta para mencionar sus archivos.",
    partial: "Esta carpeta es muy grande, así que solo se buscó en una parte.",
  },
};
