import type { Messages } from "../messages.ts";

export const keys: Messages["settings"]["keys"] = {
  help: "Las claves y cabeceras de los modelos, las claves para la web y las credenciales y sesiones de MCP se guardan cifradas. Con una frase de contraseña viajan con la carpeta de datos y se abren en cualquier equipo.",
  loading: "Comprobando cómo se guardan tus claves…",
  storage: {
    keychain: "Las claves se cifran con una clave del llavero de este equipo. Otro equipo las vuelve a pedir.",
    file: "Solo un archivo de la carpeta de datos protege tus claves. En una memoria USB eso no protege nada: crea una frase de contraseña.",
    passphrase: "Las claves se cifran con tu frase de contraseña.",
  },
  locked: "Tus claves están bloqueadas. Los chats y los modelos sin clave siguen funcionando.",
  unlocked: "Tus claves están desbloqueadas hasta que se cierre Tiller.",
  needed:
    "Para eso hacen falta tus claves, que están bloqueadas. Vuelve a intentarlo y escribe tu frase de contraseña.",
  unreadable: (n) =>
    `Claves guardadas que no se pueden descifrar aquí: ${n}. Desbloquea el llavero o vuelve a escribirlas. El equipo que las guardó aún puede leerlas.`,
  discards: (n) =>
    `Se eliminarán las claves que no se pueden descifrar aquí: ${n}. Para conservarlas, crea la frase en el equipo que las guardó.`,
  lock: "Bloquear ahora",
  unlock: "Desbloquear",
  unlockTitle: "Desbloquea tus claves",
  unlockHelp: "Seguirán desbloqueadas hasta que se cierre Tiller.",
  lost: "La he perdido",
  forgetTitle: "¿Has perdido la frase?",
  forgetHelp:
    "No se puede recuperar. Puedes eliminarla junto con todas las claves y sesiones guardadas, y volver a escribirlas. Tus chats, perfiles y ajustes se conservan.",
  forget: "Eliminar las claves",
  passphrase: "Frase de contraseña",
  fields: { current: "Frase actual", next: "Frase nueva", again: "Repite la frase nueva" },
  nextHelp: "Unas cuantas palabras sin relación son seguras y fáciles de recordar.",
  tooShort: (n) => `Usa al menos ${n} caracteres.`,
  differs: "Las dos frases no coinciden.",
  wrong: "Esa no es la frase de contraseña. Vuelve a intentarlo.",
  actions: {
    set: {
      title: "Crear una frase de contraseña",
      help: "Tiller la pide una vez tras cada inicio. Si la pierdes, pierdes las claves guardadas y nada más.",
    },
    change: {
      title: "Cambiar la frase",
      help: "Las copias anteriores de la carpeta de datos se siguen abriendo con la frase antigua.",
    },
    remove: {
      title: "Quitar la frase",
      help: "Tus claves se conservan. Las protegerá el llavero de este equipo o, si no lo hay, solo un archivo.",
    },
  },
};
