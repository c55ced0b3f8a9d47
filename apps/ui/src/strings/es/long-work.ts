import type { Messages } from "../messages.ts";
import { count, exact, plural } from "./count.ts";

export const queue: Messages["queue"] = {
  label: "Mensajes en espera",
  when: { steer: "En el próximo paso", after: "Tras este turno", idle: "Sin enviar" },
  steer: "Orientar ahora",
  steerHelp: "El modelo lo verá en su próximo paso",
  send: "Enviar ahora",
  edit: "Editar este mensaje",
  remove: "Quitar este mensaje",
  steered: "Enviado durante el turno",
};

export const pause: Messages["pause"] = {
  pause: "Pausar",
  resume: "Reanudar",
  pausing: "Se pausará en cuanto termine la solicitud o el comando en curso…",
  reasons: {
    paused: "En pausa. No se ejecuta nada hasta que reanudes.",
    quit: "Tiller se cerró a mitad de este turno. No se ejecuta nada hasta que reanudes.",
    crash: "Tiller se detuvo inesperadamente a mitad de este turno. No se ejecuta nada hasta que reanudes.",
    storage: "Tiller pausó este turno porque no puede guardar su trabajo.",
  },
};

export const recovery: Messages["recovery"] = {
  strategies: {
    repair_arguments: "Corrigiendo la llamada",
    refresh_context: "Revisando de nuevo",
    switch_tool: "Cambiando de herramienta",
    retry: "Reintentando",
    replan: "Probando de otra forma",
    stop: "Se detiene aquí",
  },
  advice: "Lo que se le indicó al modelo",
};

export const compaction: Messages["compaction"] = {
  working: (part, parts) => `Resumiendo los mensajes anteriores${parts > 1 ? `, parte ${part} de ${parts}` : ""}…`,
  marker: (before, after) => `Contexto compactado de ${exact(before)} a ${count(after, "token")}`,
  kept: "Solo se acorta lo que ve el modelo. Este chat lo conserva todo.",
  references: (n) =>
    plural(
      n,
      "Se apartó 1 salida antigua para que el modelo la relea si la necesita.",
      `Se apartaron ${exact(n)} salidas antiguas para que el modelo las relea si las necesita.`,
    ),
  summary: "Resumen",
  memory: "Memoria de trabajo",
  action: "Compactar ahora",
  actionHelp: "Resume los mensajes antiguos para liberar espacio.",
  busy: "Un chat se puede compactar entre turnos. Durante un turno, Tiller lo compacta cuando necesita espacio.",
  empty: "Aún no hay nada que compactar.",
};

export const commands: Messages["commands"] = {
  label: "Comandos",
  compact: { hint: "[qué conservar]", help: "Resumir los mensajes antiguos para liberar espacio" },
  verify: { help: "Ejecutar las comprobaciones del proyecto con los últimos cambios" },
  accept: { help: "Pedir a otro agente que pruebe los últimos cambios" },
};

export const diagnostics: Messages["diagnostics"] = {
  copy: "Copiar diagnóstico",
  help: "Un informe para adjuntar al notificar un error. No incluye claves, mensajes ni contenido de archivos, y Tiller no lo envía a ningún sitio.",
  report: "Informe de diagnóstico",
  loading: "Preparando el informe…",
};
