window-no-viewer = No program on this computer could open { $file }. The file is saved all the same.
