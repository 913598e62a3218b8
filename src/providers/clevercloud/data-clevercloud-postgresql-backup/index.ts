// https://registry.terraform.io/providers/clevercloud/clevercloud/3.1.0/docs/data-sources/postgresql_backup
// generated from terraform resource schema

import { Construct } from 'constructs';
import * as cdktf from 'cdktf';

// Configuration

export interface DataClevercloudPostgresqlBackupConfig extends cdktf.TerraformMetaArguments {
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/clevercloud/clevercloud/3.1.0/docs/data-sources/postgresql_backup#postgresql_id DataClevercloudPostgresqlBackup#postgresql_id}
  */
  readonly postgresqlId: string;
  /**
  * Docs at Terraform Registry: {@link https://registry.terraform.io/providers/clevercloud/clevercloud/3.1.0/docs/data-sources/postgresql_backup#selector DataClevercloudPostgresqlBackup#selector}
  */
  readonly selector: string;
}

/**
* Represents a {@link https://registry.terraform.io/providers/clevercloud/clevercloud/3.1.0/docs/data-sources/postgresql_backup clevercloud_postgresql_backup}
*/
export class DataClevercloudPostgresqlBackup extends cdktf.TerraformDataSource {

  // =================
  // STATIC PROPERTIES
  // =================
  public static readonly tfResourceType = "clevercloud_postgresql_backup";

  // ==============
  // STATIC Methods
  // ==============
  /**
  * Generates CDKTF code for importing a DataClevercloudPostgresqlBackup resource upon running "cdktf plan <stack-name>"
  * @param scope The scope in which to define this construct
  * @param importToId The construct id used in the generated config for the DataClevercloudPostgresqlBackup to import
  * @param importFromId The id of the existing DataClevercloudPostgresqlBackup that should be imported. Refer to the {@link https://registry.terraform.io/providers/clevercloud/clevercloud/3.1.0/docs/data-sources/postgresql_backup#import import section} in the documentation of this resource for the id to use
  * @param provider? Optional instance of the provider where the DataClevercloudPostgresqlBackup to import is found
  */
  public static generateConfigForImport(scope: Construct, importToId: string, importFromId: string, provider?: cdktf.TerraformProvider) {
        return new cdktf.ImportableResource(scope, importToId, { terraformResourceType: "clevercloud_postgresql_backup", importId: importFromId, provider });
      }

  // ===========
  // INITIALIZER
  // ===========

  /**
  * Create a new {@link https://registry.terraform.io/providers/clevercloud/clevercloud/3.1.0/docs/data-sources/postgresql_backup clevercloud_postgresql_backup} Data Source
  *
  * @param scope The scope in which to define this construct
  * @param id The scoped construct ID. Must be unique amongst siblings in the same scope
  * @param options DataClevercloudPostgresqlBackupConfig
  */
  public constructor(scope: Construct, id: string, config: DataClevercloudPostgresqlBackupConfig) {
    super(scope, id, {
      terraformResourceType: 'clevercloud_postgresql_backup',
      terraformGeneratorMetadata: {
        providerName: 'clevercloud',
        providerVersion: '3.1.0',
        providerVersionConstraint: '3.1.0'
      },
      provider: config.provider,
      dependsOn: config.dependsOn,
      count: config.count,
      lifecycle: config.lifecycle,
      provisioners: config.provisioners,
      connection: config.connection,
      forEach: config.forEach
    });
    this._postgresqlId = config.postgresqlId;
    this._selector = config.selector;
  }

  // ==========
  // ATTRIBUTES
  // ==========

  // creation_date - computed: true, optional: false, required: false
  public get creationDate() {
    return this.getStringAttribute('creation_date');
  }

  // deletion_date - computed: true, optional: false, required: false
  public get deletionDate() {
    return this.getStringAttribute('deletion_date');
  }

  // download_url - computed: true, optional: false, required: false
  public get downloadUrl() {
    return this.getStringAttribute('download_url');
  }

  // id - computed: true, optional: false, required: false
  public get id() {
    return this.getStringAttribute('id');
  }

  // postgresql_id - computed: false, optional: false, required: true
  private _postgresqlId?: string; 
  public get postgresqlId() {
    return this.getStringAttribute('postgresql_id');
  }
  public set postgresqlId(value: string) {
    this._postgresqlId = value;
  }
  // Temporarily expose input value. Use with caution.
  public get postgresqlIdInput() {
    return this._postgresqlId;
  }

  // selector - computed: false, optional: false, required: true
  private _selector?: string; 
  public get selector() {
    return this.getStringAttribute('selector');
  }
  public set selector(value: string) {
    this._selector = value;
  }
  // Temporarily expose input value. Use with caution.
  public get selectorInput() {
    return this._selector;
  }

  // =========
  // SYNTHESIS
  // =========

  protected synthesizeAttributes(): { [name: string]: any } {
    return {
      postgresql_id: cdktf.stringToTerraform(this._postgresqlId),
      selector: cdktf.stringToTerraform(this._selector),
    };
  }

  protected synthesizeHclAttributes(): { [name: string]: any } {
    const attrs = {
      postgresql_id: {
        value: cdktf.stringToHclTerraform(this._postgresqlId),
        isBlock: false,
        type: "simple",
        storageClassType: "string",
      },
      selector: {
        value: cdktf.stringToHclTerraform(this._selector),
        isBlock: false,
        type: "simple",
        storageClassType: "string",
      },
    };

    // remove undefined attributes
    return Object.fromEntries(Object.entries(attrs).filter(([_, value]) => value !== undefined && value.value !== undefined ))
  }
}
