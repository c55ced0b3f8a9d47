/** What models call a file's path. */
export const PATH_ALIASES: Readonly<Record<string, string>> = Object.fromEntries(
  ["file_path", "filePath", "filepath", "file", "filename", "file_name", "target_file", "absolute_path"].map((name) => [
    name,
    "path",
  ]),
);

export const FOLDER_ALIASES: Readonly<Record<string, string>> = {
  ...PATH_ALIASES,
  ...Object.fromEntries(["dir", "directory", "dir_path", "folder", "target_directory"].map((name) => [name, "path"])),
};
