import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { app, dialog, type BrowserWindow } from 'electron';
import { Refusal } from '../../../shared/failure.ts';
import type { Native } from '../../commands/app.ts';

/** What the core asks of a desktop: dialogs, a PDF, and the window's title. */
export function nativeFor(window: BrowserWindow): Omit<Native, 'openPlayers' | 'fullScreenPlayers'> {
  return {
    async pickCampaign(folder) {
      const { filePaths } = await dialog.showOpenDialog(window, {
        defaultPath: folder,
        properties: ['openFile'],
        filters: [
          { name: 'Sixwatch campaigns', extensions: ['sixwatch'] },
          { name: 'All files', extensions: ['*'] },
        ],
      });
      return filePaths[0] ?? null;
    },

    async pickFolder() {
      const { filePaths } = await dialog.showOpenDialog(window, { properties: ['openDirectory', 'createDirectory'] });
      return filePaths[0] ?? null;
    },

    async savePdf(suggestedFileName, paper) {
      const { canceled, filePath } = await dialog.showSaveDialog(window, {
        defaultPath: join(app.getPath('documents'), suggestedFileName),
        properties: ['createDirectory', 'showOverwriteConfirmation'],
        filters: [{ name: 'PDF', extensions: ['pdf'] }],
      });
      if (canceled) return null;
      const pdf = await window.webContents.printToPDF({
        pageSize: paper,
        preferCSSPageSize: true,
        printBackground: true,
      });
      await writeFile(filePath, pdf).catch((error: NodeJS.ErrnoException) => {
        throw new Refusal('unreadable', `The PDF could not be written to ${filePath} (${error.code}).`);
      });
      return filePath;
    },

    shown(campaign) {
      if (window.isDestroyed()) return;
      window.setTitle(campaign ? `${campaign.name} · Sixwatch` : 'Sixwatch');
      if (campaign && process.platform !== 'linux') app.addRecentDocument(campaign.path);
    },
  };
}
