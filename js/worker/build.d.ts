declare const BUILD: { version: string; files: Record<string, string> };
