window-no-viewer = Aucun programme de cet ordinateur n’a pu ouvrir { $file }. Le fichier est bien enregistré.
